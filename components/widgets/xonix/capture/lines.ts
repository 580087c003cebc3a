/** Boards on which the player has one step left to close a line, downwards. */
export const LINES = {
  'Two regions': `
    #########
    #..+....#
    #..+....#
    #..+..↗.#
    #..+....#
    #..p....#
    #########`,
  'Choose the smallest': `
    #############
    #..#....+...#
    #.↘#....+...#
    ####....+...#
    #..#....+...#
    #..#....+...#
    #..#....p...#
    #############`,
  'A tie': `
    ###########
    #..+..#...#
    #..+..#...#
    #..+..#.↙.#
    #..+..#...#
    #..p..#...#
    ###########`,
  'An enemy in every region': `
    #########
    #..+....#
    #↖.+....#
    #..+..↗.#
    #..+....#
    #..p....#
    #########`,
  'A line that splits nothing': `
    #########
    #.......#
    #.......#
    #.....↗.#
    #.......#
    ##++p...#
    #########`,
};

export type LineName = keyof typeof LINES;

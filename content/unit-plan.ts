export interface Lesson {
  title: string;
  /** Stages, by slug. */
  core: string[];
  optional: string[];
  inClass: string;
  /** A figure to project, as "slug#id". */
  project: string;
  /** Exercises, by id. */
  homework: string[];
}

/** Ten lessons of about fifty minutes. */
export const UNIT_PLAN: Lesson[] = [
  {
    title: 'A grid, and three rules',
    core: ['seed', 'growing-by-hand'],
    optional: [],
    inClass: 'Have the class call out cells to add, and name the rule that refuses each wrong one.',
    project: 'growing-by-hand#three-rules',
    homework: ['in-bounds', 'valid-expansion', 'list-candidates'],
  },
  {
    title: 'A function that calls itself',
    core: ['recursion'],
    optional: [],
    inClass:
      'Act it out first. Each student in a row is one call, asks the next, and stays standing until the answer comes back.',
    project: 'recursion#shore-stack',
    homework: ['cells-to-shore', 'grow-trace', 'grow-base-case'],
  },
  {
    title: 'The stack, and the first backtrack',
    core: ['step-by-step'],
    optional: [],
    inClass:
      'Stop just before the first call returns false, and take a vote on which line runs next.',
    project: 'step-by-step#first-backtrack',
    homework: ['grow-mend', 'grow-write'],
  },
  {
    title: 'What a search costs',
    core: ['pits'],
    optional: [],
    inClass:
      'Collect guesses for a pond of 16 cells before you move the slider. Then ask how anyone could know the answer sooner.',
    project: 'pits#explosion',
    homework: ['count-room', 'count-the-gold'],
  },
  {
    title: 'Many islands',
    core: ['archipelago'],
    optional: [],
    inClass:
      'Begin with parts 1 to 4 of the tracing quiz. Then let pairs compete to pack the small ocean, and argue that their best cannot be beaten.',
    project: 'archipelago#pack-by-hand',
    homework: ['touches-land'],
  },
  {
    title: 'From functions to classes',
    core: ['classes'],
    optional: [],
    inClass:
      'Run the Java in a console beside the sandbox, with one random seed, and compare the two logs.',
    project: 'classes#lockstep',
    homework: ['island-method'],
  },
  {
    title: 'Recursion that draws',
    core: ['coastline'],
    optional: ['measuring-a-coast'],
    inClass:
      'Let the class accept the argument that a pinch cannot happen, and then race to break it. End with a gallery of saved coasts.',
    project: 'coastline#two-calls',
    homework: ['outline-length', 'subdivide'],
  },
  {
    title: 'When backtracking pays',
    core: ['sandbars'],
    optional: ['treasure-maps'],
    inClass: 'Give each group one strategy to defeat with pits, and have them send you their link.',
    project: 'sandbars#race',
    homework: ['sandbar', 'permutations'],
  },
  {
    title: 'Doing without the stack',
    core: ['spreading'],
    optional: [],
    inClass:
      'Turn on one bug where the class cannot see the switch, and ask them to tell from the wave numbers which it is.',
    project: 'spreading#leaks',
    homework: ['next-wave'],
  },
  {
    title: 'Putting it together',
    core: ['xonix'],
    optional: [],
    inClass:
      'Predict the five captures together, and play. Close with the whole tracing quiz, on a new random seed.',
    project: 'xonix#capture',
    homework: ['choose-capture'],
  },
];

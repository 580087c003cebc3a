const DR4 = [-1, 0, 0, 1];
const DC4 = [0, -1, 1, 0];

static final int[] DC4 = {0, -1, 1, 0};

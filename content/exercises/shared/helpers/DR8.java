static final int[] DR8 = {-1, -1, -1, 0, 0, 1, 1, 1};

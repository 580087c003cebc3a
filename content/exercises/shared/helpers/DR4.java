static final int[] DR4 = {-1, 0, 0, 1};

const LAND = 1;

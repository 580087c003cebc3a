const WATER = 0;

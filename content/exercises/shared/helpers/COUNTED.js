const COUNTED = 2;

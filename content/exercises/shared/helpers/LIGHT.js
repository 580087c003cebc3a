const LIGHT = 2;

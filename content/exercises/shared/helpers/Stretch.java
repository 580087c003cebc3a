record Stretch(int miles, Stretch next) {}

record River(int miles, River left, River right) {}

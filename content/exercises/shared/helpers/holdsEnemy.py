def holds_enemy(region, enemies):
    return any(enemy in region for enemy in enemies)

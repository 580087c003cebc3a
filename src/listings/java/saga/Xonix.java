package saga;

import static saga.Grid.*;

import java.util.*;

/** The rules of the game that its stage quotes. */
class Xonix {
    record Enemy(int row, int col, int down, int across) {}

    record Game(boolean[][] territory, boolean[][] trail) {}

    static boolean isBlocked(Enemy enemy, boolean[][] territory) {
        int row = enemy.row(), col = enemy.col();
        int down = enemy.down(), across = enemy.across();
        boolean target = territory[row + down][col + across];
        boolean bothSides = territory[row + down][col] && territory[row][col + across];
        return target || bothSides;
    }

    static Enemy moveEnemy(Enemy enemy, boolean[][] territory) {
        int row = enemy.row(), col = enemy.col();
        int down = enemy.down(), across = enemy.across();
        if (isBlocked(enemy, territory)) { // :look
            boolean vertical = territory[row + down][col];
            boolean sideways = territory[row][col + across];
            if (vertical || !sideways) down = -down;
            if (sideways || !vertical) across = -across; // :turn
        }
        if (!isBlocked(new Enemy(row, col, down, across), territory)) {
            row += down;
            col += across; // :move
        }
        return new Enemy(row, col, down, across); // :rest
    }

    static boolean holdsEnemy(List<Cell> region, List<Enemy> enemies) {
        for (Enemy enemy : enemies) {
            if (region.contains(new Cell(enemy.row(), enemy.col()))) return true;
        }
        return false;
    }

    static Integer chooseCapture(List<List<Cell>> regions, List<Enemy> enemies) {
        if (regions.size() < 2) return null;
        Integer best = null;
        for (int index = 0; index < regions.size(); index++) {
            List<Cell> region = regions.get(index);
            if (holdsEnemy(region, enemies)) continue;
            if (best == null || region.size() <= regions.get(best).size()) best = index;
        }
        return best;
    }

    static boolean slipped(Enemy from, Enemy to, Game game) {
        Cell[] sides = {new Cell(to.row(), from.col()), new Cell(from.row(), to.col())};
        boolean touchesTrail = false;
        for (Cell side : sides) {
            if (game.trail()[side.row()][side.col()]) touchesTrail = true;
            else if (!game.territory()[side.row()][side.col()]) return false;
        }
        return touchesTrail;
    }
}

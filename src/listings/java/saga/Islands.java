package saga;

import static saga.Counting.*;
import static saga.Grid.*;
import static saga.Growing.*;

import java.util.*;

/** Several islands in one ocean. */
class Islands {
    static boolean touchesLand(int[][] ocean, int row, int col) {
        for (int d = 0; d < 8; d++) {
            if (isLand(ocean, row + DR8[d], col + DC8[d])) return true;
        }
        return false;
    }

    static List<Cell> haloOf(int[][] ocean) {
        List<Cell> halo = new ArrayList<>();
        for (Cell cell : cellsOf(ocean, WATER)) {
            if (touchesLand(ocean, cell.row(), cell.col())) halo.add(cell);
        }
        return halo;
    }

    static int[][] fenceOff(int[][] ocean) {
        List<Cell> closed = cellsOf(ocean, LAND);
        closed.addAll(haloOf(ocean));
        return withCells(ocean, closed, PIT);
    }

    static Cell chooseSeed(int[][] ocean, int room, Random random) {
        int[][] legal = fenceOff(ocean);
        List<Cell> seeds = cellsOf(legal, WATER);
        Collections.shuffle(seeds, random);
        // Counting marks a pond, so its other cells are refused without a second count.
        for (Cell seed : seeds) {
            if (countWithQueue(legal, seed) >= room) return seed;
        }
        return null;
    }

    static class GrowArchipelago {
        boolean precheck;
        Random random;
        Random order;

        List<Cell> addIsland(int[][] ocean, int target) {
            Cell seed = chooseSeed(ocean, precheck ? target : 1, random);
            if (seed == null) { // :no-room
                return List.of();
            }
            List<Cell> island = growIsland(fenceOff(ocean), seed, target, order);
            if (island == null) return List.of();
            for (Cell cell : island) ocean[cell.row()][cell.col()] = LAND;
            return island;
        }
    }

    static List<List<Cell>> growArchipelago(
            int[][] ocean, int islands, int least, int most,
            boolean shuffled, boolean precheck, Random random) {
        GrowArchipelago plan = new GrowArchipelago();
        plan.precheck = precheck;
        plan.random = random;
        plan.order = shuffled ? random : null;
        List<List<Cell>> grown = new ArrayList<>();
        while (grown.size() < islands) {
            grown.add(plan.addIsland(ocean, least + random.nextInt(most - least + 1)));
        }
        return grown;
    }
}

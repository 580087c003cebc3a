package saga;

import static saga.Grid.*;

import java.util.*;

/** The three rules, and the search that grows an island by them. */
class Growing {
    static List<Cell> placeSeed(int[][] ocean, Cell seed) {
        ocean[seed.row()][seed.col()] = LAND;
        List<Cell> island = new ArrayList<>();
        island.add(seed);
        return island;
    }

    static void addCell(int[][] ocean, List<Cell> island, Cell cell) {
        island.add(cell);
        ocean[cell.row()][cell.col()] = LAND;
    }

    static void removeLastCell(int[][] ocean, List<Cell> island) {
        Cell cell = island.remove(island.size() - 1);
        ocean[cell.row()][cell.col()] = WATER;
    }

    static boolean isEmpty(int[][] ocean, int row, int col) {
        return ocean[row][col] == WATER;
    }

    static boolean sharesEdge(int[][] ocean, int row, int col) {
        for (int d = 0; d < 4; d++) {
            if (isLand(ocean, row + DR4[d], col + DC4[d])) return true;
        }
        return false;
    }

    static boolean isValidExpansion(int[][] ocean, int row, int col) {
        if (!inBounds(ocean, row, col)) return false; // rule 1
        if (!isEmpty(ocean, row, col)) return false; // rule 2
        return sharesEdge(ocean, row, col); // rule 3
    }

    static List<Cell> validNeighbours(int[][] ocean, List<Cell> island) {
        List<Cell> found = new ArrayList<>();
        for (Cell cell : island) {
            for (int d = 0; d < 4; d++) {
                int row = cell.row() + DR4[d];
                int col = cell.col() + DC4[d];
                if (isValidExpansion(ocean, row, col)) {
                    found.add(new Cell(row, col));
                }
            }
        }
        return found;
    }

    static List<Cell> listCandidates(int[][] ocean, List<Cell> island) {
        List<Cell> candidates = new ArrayList<>();
        for (Cell cell : validNeighbours(ocean, island)) {
            if (!candidates.contains(cell)) candidates.add(cell);
        }
        candidates.sort((a, b) -> byRowThenCol(a, b));
        return candidates;
    }

    static List<Cell> tipCandidates(int[][] ocean, List<Cell> island) {
        Cell tip = island.get(island.size() - 1);
        return listCandidates(ocean, List.of(tip));
    }

    static class GrowIsland {
        int[][] ocean;
        /** With none, candidates stay sorted. */
        Random random;

        boolean grow(List<Cell> island, int target) { // :grow
            if (island.size() == target) { // :check
                return true; // :full
            }
            List<Cell> candidates = listCandidates(ocean, island); // :list
            if (random != null) {
                Collections.shuffle(candidates, random); // :shuffle
            }
            for (Cell cell : candidates) {
                addCell(ocean, island, cell); // :add
                if (grow(island, target)) { // :recurse
                    return true; // :success
                }
                removeLastCell(ocean, island); // :backtrack
            }
            return false; // :stuck
        }
    }

    /** The island, or null if there is no room for it. */
    static List<Cell> growIsland(int[][] ocean, Cell seed, int target, Random random) {
        GrowIsland search = new GrowIsland();
        search.ocean = ocean;
        search.random = random;
        List<Cell> island = placeSeed(ocean, seed);
        return search.grow(island, target) ? island : null;
    }

    static class GrowByFirstChoice {
        int[][] ocean;

        boolean grow(List<Cell> island, int target) {
            if (island.size() == target) return true;
            List<Cell> candidates = listCandidates(ocean, island);
            if (candidates.isEmpty()) return false;
            addCell(ocean, island, candidates.get(0));
            return grow(island, target);
        }
    }

    static List<Cell> growByFirstChoice(int[][] ocean, Cell seed, int target) {
        GrowByFirstChoice search = new GrowByFirstChoice();
        search.ocean = ocean;
        List<Cell> island = placeSeed(ocean, seed);
        return search.grow(island, target) ? island : null;
    }

    static <T> void shuffle(List<T> list, Random random) { // :shuffle
        for (int last = list.size() - 1; last > 0; last--) {
            int pick = random.nextInt(last + 1); // :pick
            Collections.swap(list, last, pick); // :swap
        }
    } // :shuffled
}

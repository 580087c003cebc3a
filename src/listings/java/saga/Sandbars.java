package saga;

import static saga.Counting.*;
import static saga.Grid.*;
import static saga.Growing.*;

import java.util.*;

/** Islands that grow from their newest cell. */
class Sandbars {
    static class ListPaths {
        int steps;
        int[][] ocean;
        List<List<Cell>> paths = new ArrayList<>();

        void extend(List<Cell> path) {
            if (path.size() > steps) {
                paths.add(new ArrayList<>(path));
                return;
            }
            for (Cell cell : tipCandidates(ocean, path)) {
                addCell(ocean, path, cell);
                extend(path);
                removeLastCell(ocean, path);
            }
        }
    }

    static List<List<Cell>> listPaths(int steps) {
        ListPaths search = new ListPaths();
        search.steps = steps;
        search.ocean = makeOcean(2 * steps + 1, 2 * steps + 1);
        search.extend(placeSeed(search.ocean, new Cell(steps, steps)));
        return search.paths;
    }

    static List<Cell> withRoom(int[][] ocean, List<Cell> candidates, int needed) {
        List<Cell> kept = new ArrayList<>();
        for (Cell cell : candidates) {
            if (roomAt(ocean, cell) >= needed) kept.add(cell);
        }
        return kept;
    }

    static List<Cell> tightestFirst(int[][] ocean, List<Cell> candidates) {
        candidates.sort((a, b) -> waysOn(ocean, a) - waysOn(ocean, b));
        return candidates;
    }

    static int waysOn(int[][] ocean, Cell cell) {
        int ways = 0;
        for (int d = 0; d < 4; d++) {
            if (isOpen(ocean, cell.row() + DR4[d], cell.col() + DC4[d])) ways++;
        }
        return ways;
    }
}

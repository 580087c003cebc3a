// The workbench's examples, in the order of its menu. It opens on the first.

export interface Example {
  /** The name of its file in this folder. */
  file: string;
  name: string;
  call: string;
  /** By default, it opens as the call begins. */
  step?: number;
}

export const EXAMPLES: Example[] = [
  {
    file: 'routes',
    name: 'Routes to the harbour',
    call: 'routes([[0, 0, 0], [0, 0, 0], [-1, 0, 0]], 0, 0, [])',
    step: 78,
  },
  { file: 'factorial', name: 'Factorial', call: 'factorial(4)' },
  { file: 'fibonacci', name: 'Fibonacci', call: 'fib(5)' },
  { file: 'memo', name: 'Fibonacci with a memo', call: 'fib(6)' },
  { file: 'palindrome', name: 'Palindrome', call: "isPalindrome('rotator', 0, 6)" },
  {
    file: 'binary-search',
    name: 'Binary search',
    call: 'search([2, 3, 5, 8, 13, 21, 34, 55, 89], 21, 0, 8)',
  },
  { file: 'merge-sort', name: 'Merge sort', call: 'sort([5, 2, 7, 1, 4])' },
  { file: 'hanoi', name: 'Towers of Hanoi', call: "move(3, 'A', 'C', 'B')" },
  { file: 'subsets', name: 'Subsets', call: "subsets(['a', 'b', 'c'], 0, [])" },
  { file: 'queens', name: 'Four queens', call: 'place(emptyBoard(4), 0)' },
  { file: 'maze', name: 'A maze', call: 'walk(0, 0)' },
  {
    file: 'flood-fill',
    name: 'Flood fill',
    call: 'fill([[0, 0, -1, 0], [0, -1, -1, 0], [0, 0, -1, 0]], 0, 0)',
  },
  { file: 'linked-list', name: 'Reversing a linked list', call: 'reverse(chain)' },
  { file: 'tree', name: 'A search tree', call: 'insert(root, 5)' },
];

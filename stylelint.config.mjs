// A widget styles what it draws. The frame and the player offer it custom properties instead.
const INSIDES = [
  /\.(figure(-\w+)?|caption|player(-panes|-voice)?|pane(-\w+)?|transport(-\w+)?|scrubber)(?![\w-])/,
  /\.(scroller|frames?|tree|log(-\w+)?|cost|recording|question(-\w+)?)(?![\w-])|figcaption/,
  /\[data-(widget|of|panes?|tab|layout)\b/,
];

export default {
  ignoreFiles: ['dist/**'],
  rules: { 'at-rule-disallowed-list': ['layer', 'scope'] },
  overrides: [
    {
      files: ['components/widgets/**'],
      rules: {
        'selector-disallowed-list': [
          INSIDES,
          { message: (selector) => `"${selector}" reaches into the frame or the player.` },
        ],
        'property-disallowed-list': ['--row-height', '--tree-height'],
        'at-rule-disallowed-list': ['layer', 'scope', 'import'],
        'declaration-no-important': true,
      },
    },
  ],
};

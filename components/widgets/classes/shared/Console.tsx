import type { JSX } from 'preact';
import type { Exchange } from './typed.ts';
import './console.css';

/** Lines of code, each with what it returned or threw. The newest line stays in view. */
export function Console({ exchanges }: { exchanges: Exchange[] }): JSX.Element {
  return (
    <div class="console" tabIndex={0} role="log" aria-label="Results">
      <div>
        {exchanges.map(({ code, result, threw }, index) => (
          <div key={index} class="exchange" data-threw={threw}>
            <code>{code}</code>
            <samp>
              {threw && 'throws '}
              {result}
            </samp>
          </div>
        ))}
      </div>
    </div>
  );
}

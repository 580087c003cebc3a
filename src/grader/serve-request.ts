import { checkCode } from './check.ts';
import type { Ending, Reply, Request, Step } from './protocol.ts';
import type { Sandbox } from './runner.ts';

/** Carries out a Run or a Check. A Check that fails goes on to trace the failing case. */
export async function serveRequest(
  sandbox: Sandbox,
  request: Request,
  reply: (reply: Reply) => void,
): Promise<void> {
  const { task } = request;

  const wasTooSlow = new Set<number>();

  async function runCase(
    code: string,
    index: number,
    onStep?: (step: Step) => void,
    brief = false,
  ): Promise<Ending> {
    reply({ type: 'begin', case: index });
    const ending = await sandbox.run({
      ...task,
      code,
      inputs: task.cases[index]!.inputs,
      onStep,
      brief,
    });
    if (code === request.code && ending.kind === 'limit' && ending.limit === 'time')
      wasTooSlow.add(index);
    return ending;
  }

  // Steps go out as they come, so that they survive if the page has to end this Worker.
  async function traceCase(index: number): Promise<Ending> {
    let [waiting, sent]: [Step[], number] = [[], 0];
    function flush(): void {
      reply({ type: 'steps', steps: waiting });
      [waiting, sent] = [[], sent + waiting.length];
    }
    const ending = await runCase(
      request.code,
      index,
      (step) => {
        if (waiting.push(step) > sent / 50) flush();
      },
      wasTooSlow.has(index),
    );
    flush();
    return ending;
  }

  if (request.job === 'run') {
    reply({ type: 'done', ending: await traceCase(request.case), verdict: null });
    return;
  }
  const verdict = await checkCode(request.code, task, (code, index) => runCase(code, index));
  reply({ type: 'done', ending: verdict.passed ? null : await traceCase(verdict.case), verdict });
}

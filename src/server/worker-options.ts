/** How Piscina starts a worker. `name` is its path from this folder, with no extension. */
export function workerOptions(name: string): { filename: string; execArgv: string[] } {
  // A site's own flags, such as --input-type, can stop a worker from starting.
  if (!import.meta.url.endsWith('.ts'))
    return { filename: new URL(`${name}.js`, import.meta.url).href, execArgv: [] };
  // Run from source. Node 20 does not hand a loader down to workers.
  const loader = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return {
    filename: new URL(`${name}.ts`, import.meta.url).href,
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(loader)}`],
  };
}

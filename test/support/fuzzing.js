/** Options for fast-check: quick and seeded, unless FUZZ_RUNS or FUZZ_SEED asks for a longer or another run. */
export const fuzzing = (numRuns) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
  seed: Number(process.env.FUZZ_SEED ?? 1),
});

/** A model that cannot be used. Its message follows "The model can.glb". */
export class Refusal extends Error {}

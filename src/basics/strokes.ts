/** Long work that pauses after each small stroke, so that whoever runs it can commit and let others go first. */
export type Strokes<Result = void> = Generator<void, Result>;

export { goalPicker } from './goal-picker.js';
export { applyGoal, goalOf, GOALS, type GoalName } from './goals.js';

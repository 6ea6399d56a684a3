/** @import {GameView} from "../view.js" */

/** Whether several people sit at this device, also if a bot minds one's seat for now. @param {GameView} view */
export function isShared({ seats, device }) {
  return seats.filter((seat) => seat.device === device).length > 1;
}

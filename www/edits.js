// Edits are pure functions from one draft to the next. One that changes nothing returns the draft it was given, and
// one that cannot be done throws an Error whose message is for the user.
export { adoptHallways } from "./edits/adopt.js";
export { setLock, setStart, setType } from "./edits/fields.js";
export { connect, disconnect, slideDoor } from "./edits/links.js";
export { moveRooms, resizeRoom, setPinned } from "./edits/place.js";
export { addRoom, deleteRooms, duplicateRooms, freshId, renameRoom } from "./edits/rooms.js";

// Edits are pure functions from one draft to the next. One that changes nothing returns the draft it was given, and
// one that cannot be done throws an Error whose message is for the user.
export { adoptHallways } from "./adopt.js";
export { curesFor } from "./cures.js";
export { setDoorFlag, setDoorTerm, setOneWay, setSecret, wayOf } from "./doors.js";
export { duplicateRooms } from "./duplicate.js";
export { setGoal, setOpenHallways, setStart, setType, typesOf } from "./fields.js";
export { keysInContent, setKeys } from "./keys.js";
export { connect, disconnect, slideDoor } from "./links.js";
export { setLock } from "./locks.js";
export { heldDoors, moveRooms, putRooms, resizeRoom, setPinned } from "./place.js";
export { textWithRoomTypes } from "./room-types.js";
export { addRoom, deleteRooms, freshId, renameRoom } from "./rooms.js";
export { areConnected, connectFreely, setSideless } from "./sides.js";

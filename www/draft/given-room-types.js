/** @import { RoomType } from "../../src/js/index.js" */

/**
 * The types from `doorwright edit --room-types`, for every call of `generate` on the scenario. They are set once,
 * before the first file is opened.
 * @type {{ value: Record<string, RoomType> }}
 */
export const givenRoomTypes = { value: {} };

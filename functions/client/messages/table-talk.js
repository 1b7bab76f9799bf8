/** The players' messages in one game. */
export function tableTalk() {}

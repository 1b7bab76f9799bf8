/** What helps in a game that takes days. */
export function slowPlay() {}

export const ritual = ``;

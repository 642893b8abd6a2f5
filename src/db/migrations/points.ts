export const points = ``;

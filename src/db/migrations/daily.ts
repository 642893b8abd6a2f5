export const daily = ``;

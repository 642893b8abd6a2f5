export const samples = [{ rounds: 1 }, { rounds: 9 }];

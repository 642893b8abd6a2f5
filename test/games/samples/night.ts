export const samples = [{ rounds: 1 }, { rounds: 9 }, { rounds: 2, teams: 4 }];

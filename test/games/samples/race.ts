export const samples = [{ difficulty: 'easy' }, { difficulty: 'classic' }];

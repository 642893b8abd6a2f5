export const samples = [{}, { difficulty: 'easy' }, { difficulty: 'medium', isTeam: true }];

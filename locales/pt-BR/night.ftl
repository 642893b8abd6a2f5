title = Noite de jogos
pitch = Alguns jogos com a turma e um pódio.
formula = Cada rodada dá 1 ponto, e mais 1 por rival que você deixar para trás.

command =
    .night = Noite de jogos: várias partidas seguidas para o canal todo
    .start = Abra uma noite de jogos neste canal
    .rounds = Quantas partidas jogar (padrão: { $rounds })
    .teams = Em quantas equipes dividir a turma (padrão: sem equipes)
    .show = Traga para cá o tabuleiro da noite ou o da rodada
    .leave = Saia da noite. Seus pontos ficam
    .skip = Pule esta rodada (quem organiza ou modera)
    .end = Encerre a noite mais cedo (quem organiza ou modera)
    .schedule = Agende uma noite com dia e hora (Gerenciar servidor ou Gerenciar eventos)
    .day = Por exemplo: sexta-feira, amanhã ou 2031-03-14
    .time = No fuso horário do servidor, por exemplo 20:00 ou 20h
    .weekly = Repetir toda semana (padrão: não)
    .channel = Onde jogar (padrão: este canal)
    .public = Mostrar para todo o servidor (padrão: só se todos veem o canal)
    .list = As próximas noites. A moderação pode cancelar uma aqui
    .help = Como funciona uma noite de jogos

button =
    .scores = Placar
    .play = Jogar
    .host = Opções
    .again = De novo

lobby =
    .pitch = **{ $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }**, todo mundo junto, com estes jogos:
    .teams = Em **{ $teams } equipes**, que eu monto.
    .heading = Jogando: { $count } de { $most }
    .startsAt = Toque em **Entrar** para jogar. Começa automaticamente { $at } ({ $time }).

team =
    .suns = Sóis
    .moons = Luas
    .bolts = Raios
    .waves = Ondas
findTeam = Veja sua equipe em Placar.

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
    .team = **{ $team }** · { FIXED($points, digits: 1) }
findPlace = { $count } participantes. **Placar** mostra sua posição e as outras.

playing = Vão jogar: { $names }
away = 💤 No banco até tocar em **Entrar**: { $names }
skipped = A rodada { $round } foi pulada.
unscored = A rodada { $round } foi interrompida e não vale pontos.
forfeited = Na última posição, por usar os poderes de quem organiza enquanto jogava: { $names }
newHost = Agora quem organiza é { $host }.
inHeats = A disputa é em baterias. Toque em **Jogar** quando começar. Os pontos são ajustados ao total de participantes.
next = Rodada { $round } de { $rounds }: { $game }
startsIn = Início automático: { $at }
waitsForSwitch = A rodada { $round } de { $rounds } está sem jogo. A moderação pode ativar um em `/settings`.
roundOn = Rodada { $round } de { $rounds } rolando abaixo: **{ $game }**. **Jogar** traz o tabuleiro.
roundDone = Fim da rodada { $round } de { $rounds }: **{ $game }**. O placar já vem.
endsAfterRound = A noite acaba depois desta rodada.
openPad = 👉 Toque em **Jogar** para abrir seu controle.
heat =
    .open = Bateria { $heat }: rolando
    .ledBy = Bateria { $heat }: **{ $name }** lidera, { $has }/{ $needs }
    .tied = Bateria { $heat }: empate, { $has }/{ $needs }
    .won = Bateria { $heat }: 🏁 **{ $name }** venceu
    .over = Bateria { $heat }: acabou
joinsAt = A partir da rodada { $round }: { $names }
joinFor = Toque em Entrar para jogar a partir da rodada { $round }.
full = Não há vagas. Toque em Entrar para ficar na fila.

late =
    .invited = Você não está nesta rodada. Toque em **Entrar** para jogar a partir da rodada { $round }.
    .seated = Você joga a partir da rodada { $round }. Seu lugar está garantido.
    .lastRound = Esta é a última rodada. **De novo**, abaixo do pódio, abre a próxima noite.

champion = { $names } { $count ->
        [one] vence
       *[other] vencem
    } a noite!
teamChampion = { $count ->
        [one] { $teams } vencem a noite!
       *[other] { $teams } dividem a vitória!
    }
teamPoints = Cada rodada dá à equipe a média de quem a jogou.
bestPlayers = Melhores jogadores:
onPodium = **{ $names }** · { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
calledOff = A noite acabou sem ninguém na classificação.
tooFewCame = Cancelada, pois vieram menos de duas pessoas.
cutShort = Acabou mais cedo, com { $played } de { $rounds } rodadas jogadas.

unranked =
    .stopped = Encerrada antes da hora, fica fora do ranking.
    .allForfeited = Todo mundo foi para a última posição, então ninguém vence e a noite fica fora do ranking.
    .alone = Uma noite vale para o ranking se duas pessoas terminam a mesma rodada.
    .tooShort = Metade das rodadas ou mais não foi jogada, então fica fora do ranking.

drawn =
    .number = { $number }
    .tenths = { FIXED($number, digits: 1) }
    .chart = Posição após cada rodada

alt =
    .podium = Um pódio com confete, acima de um gráfico das posições após cada rodada.
    .teams = Um pódio com confete, acima de uma barra com os pontos de cada equipe ({ $bars }).
    .line = Posição { $place }, com { $points }. Após cada rodada: { $places }.

own =
    .round = { $game }: { $place }º lugar, à frente de { $beaten }, +{ $points }
    .satOut = { $game }: não jogou
    .none = Você ainda não tem pontos nesta noite.
    .notIn = Você não está na próxima rodada. Toque em **Entrar** para jogar.
    .heatsOn = 🎉 O placar sai quando todas as baterias acabarem:
    .place = 🎉 Nesta noite, você está em { $place }, com { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }.
    .team = Sua equipe: **{ $team }**
    .teamPlaced = Sua equipe: **{ $team }**, em { $place }
    .heat = { $game }: { $place }º lugar na sua bateria, +{ $points }

leaving =
    .ask = Sair da noite? Seus pontos ficam.
    .askLast = Só resta você, então sair encerra a noite. Sair?
    .askQueued = Desistir do seu lugar na fila?
    .done = Você saiu da noite. Seus pontos ficam.
    .doneInRound = Você sai depois desta rodada. Ainda pode terminá-la, a menos que todo mundo saia.
    .wayBack = Dá para voltar com **Entrar**.
    .roundUnpaid = Se sair de uma rodada, você não pontua nela.
    .sitsOut = Você também fica de fora do resto da noite, a menos que toque em **Entrar** no quadro dela.
    .doneInLobby = Você saiu da lista da noite.
    .doneLast = Você saiu, e a noite acabou.

hosting =
    .menu = Você pode tirar alguém, pular uma rodada ou encerrar a noite. Tudo pede confirmação.
    .removeMenu = Tirar alguém desta noite
    .cancel = Cancelar
    .skip = Pular
    .end = Encerrar
    .askSkip = Pular a rodada { $round } para todo mundo? Ela não dará pontos.
    .askEnd = Encerrar a noite para todo mundo? A classificação conta as rodadas já terminadas.
    .askRemove = Tirar **{ $name }** desta noite? A pessoa mantém os pontos e pode terminar a rodada, mas não pode voltar.
    .askReplace = A noite de outra pessoa está rolando aqui. Encerrar essa e abrir a sua?
    .costsPlace = ⚠️ Você está jogando, então vai para a última posição. Para quem modera sem jogar, não custa nada.
    .removed = A pessoa está fora desta noite.
    .replaced = A outra noite acabou, e a sua está aberta.
    .nothingToSkip = Não há rodada rolando nem prestes a começar.
    .ended = A noite acabou.
    .notYours = Só { $host }, que organiza, ou a moderação podem fazer isso.
    .moderatorsOnly = Para isso, é preciso ter a permissão **Gerenciar servidor** ou **Gerenciar eventos**.

noNight = Não há noite de jogos neste canal. `/night start` abre uma.
badRounds = Uma noite tem de 1 a { $most } rodadas.
badTeams = Uma noite tem de { $least } a { $most } equipes, ou nenhuma.

refusal =
    .noGames = Todos os jogos da noite estão desativados aqui. A moderação pode mudar isso em `/settings`.
    .roundOver = Essa rodada já acabou, então nada foi pulado.
    .hasFinisher = Alguém já terminou esta rodada, então ela vai até o fim. Falta pouco.
    .removed = Tiraram você desta noite. Dá para entrar na próxima.
    .notHere = Essa pessoa não está nesta noite.
    .startsByItself = Esta noite começa sozinha, no horário que está no tabuleiro.
    .over = Essa noite acabou. **De novo** abre outra.
    .tooLate = A última rodada já começou. **De novo**, abaixo do pódio, abre a próxima noite.

ranking =
    .rule = Mais noites vencidas; depois, mais pódios
    .howToJoin = Jogue uma noite com mais alguém: `/night start`.
    .line = { $wins ->
        [0] { $wins } noites vencidas
        [one] { $wins } noite vencida
       *[other] { $wins } noites vencidas
    } de { $nights } · { $podiums ->
        [0] { $podiums } pódios
        [one] { $podiums } pódio
       *[other] { $podiums } pódios
    }

helpHeading =
    .points = Pontos
    .seats = Entrar e sair
    .teams = Equipes e noites agendadas
    .host = Quem organiza

help =
    .course = Até { $seats } pessoas tocam em **Entrar** uma vez. Depois vêm { $rounds } rodadas (de 1 a { $most } com `rounds`), cada uma com um jogo para todo mundo ao mesmo tempo. Uma contagem regressiva explica as regras e já põe você no jogo.
    .ranking = Vence quem fizer mais pontos. A noite conta em `/leaderboard` se duas pessoas concluíram a mesma rodada e mais da metade das rodadas terminou.
    .seats = Com **Entrar**, você joga a partir da próxima rodada, ou vai para a fila. Com `/night leave`, você sai e mantém os pontos. Se não jogar uma rodada até o fim, fica no banco até tocar em **Entrar**. `/night show` traz o tabuleiro para o fim do chat.
    .teams = Com `teams`, eu divido a turma em equipes de mesmo tamanho e nível. A cada rodada, a equipe ganha a média de seus integrantes. `/night schedule` agenda uma noite, e `/night list` mostra as próximas.
    .host = Quem abriu a noite, ou a moderação, pode usar **Opções**, `/night skip` e `/night end`. Quem faz isso enquanto joga vai para a última posição, se puder levar vantagem.
    .open = Abrir uma noite

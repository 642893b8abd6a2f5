title = Noite de jogos
pitch = Alguns jogos com a turma e um pódio.
formula = Cada rodada dá 1 ponto, e mais 1 por rival que você deixar para trás.

command =
    .night = Noite de jogos: várias partidas seguidas para o canal todo
    .start = Abra uma noite de jogos neste canal
    .rounds = Quantas partidas jogar (padrão: { $rounds })
    .show = Traga para cá o tabuleiro da noite ou o da rodada
    .leave = Saia da noite. Seus pontos ficam
    .skip = Pule esta rodada (quem organiza ou modera)
    .end = Encerre a noite mais cedo (quem organiza ou modera)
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
    .heading = Jogando: { $count } de { $most }
    .hostStarts = Toque em **Entrar** para jogar. { $host } toca em **Começar** quando a turma chegar.
    .anyoneStarts = Toque em **Entrar** para jogar e em **Começar** quando a turma chegar.

busy = { $count ->
        [one] ⚠️ Já tem uma partida de { $games } aqui, então o jogo fica fora da noite até ela acabar.
       *[other] ⚠️ Já estão rolando aqui e ficam de fora até acabarem: { $games }.
    }
andMore = { $names } e mais { $more }

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**

playing = Vão jogar: { $names }
away = 💤 No banco até tocar em **Entrar**: { $names }
skipped = A rodada { $round } foi pulada.
next = Rodada { $round } de { $rounds }: { $game }
startsIn = Pausa de { $wait }: voltamos { $at }.
waitsForGame = A rodada { $round } de { $rounds } começa quando uma dessas partidas acabar. A moderação pode encerrar uma em `/settings`.
waitsForSwitch = A rodada { $round } de { $rounds } está sem jogo. A moderação pode ativar um em `/settings`.
roundOn = Rodada { $round } de { $rounds } rolando abaixo: **{ $game }**. **Jogar** traz o tabuleiro.
roundDone = Fim da rodada { $round } de { $rounds }: **{ $game }**. O placar já vem.
joinsAt = A partir da rodada { $round }: { $names }
joinFor = Toque em Entrar para jogar a partir da rodada { $round }.

late =
    .invited = Esta rodada começou sem você. Toque em **Entrar** para jogar a partir da rodada { $round }.
    .seated = Você joga a partir da rodada { $round }. Seu lugar está garantido.
    .full = A noite está lotada. Se alguém sair, abre uma vaga.
    .lastRound = Esta é a última rodada. **De novo**, abaixo do pódio, abre a próxima noite.

champion = { $names } { $count ->
        [one] vence
       *[other] vencem
    } a noite!
runnerUp = **{ $names }** · { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
calledOff = A noite acabou sem nenhuma rodada jogada.

unranked =
    .stopped = Encerrada pela moderação, fica fora do ranking.
    .alone = Uma noite vale para o ranking com pelo menos duas pessoas.
    .tooShort = Metade das rodadas ou mais não foi jogada, então fica fora do ranking.

drawn =
    .number = { $number }
    .chart = Posição após cada rodada

alt =
    .podium = Um pódio com confete, acima de um gráfico das posições após cada rodada.
    .line = Posição { $place }, com { $points }. Após cada rodada: { $places }.

own =
    .round = { $game }: { $place }º lugar, +{ $points }
    .satOut = { $game }: não jogou
    .none = Você ainda não tem pontos nesta noite.

leaving =
    .ask = Sair da noite? Seus pontos ficam, e você pode voltar.
    .askLast = Só resta você, então sair encerra a noite. Sair?
    .done = Você saiu da noite. Seus pontos ficam, e dá para voltar com **Entrar**.
    .doneInRound = Você ainda pode jogar esta rodada e sai depois. Dá para voltar com **Entrar**.
    .doneInLobby = Você saiu da lista da noite.
    .doneLast = Você saiu, e a noite acabou.

hosting =
    .menu = Você pode pular uma rodada ou encerrar a noite. As duas opções pedem confirmação.
    .cancel = Cancelar
    .skip = Pular
    .end = Encerrar
    .askSkip = Pular a rodada { $round } para todo mundo? Ela não dará pontos.
    .askEnd = Encerrar a noite para todo mundo? O pódio conta as rodadas já terminadas.
    .nothingToSkip = Não há rodada rolando nem prestes a começar.
    .ended = A noite acabou.
    .notYours = Só { $host }, que organiza, ou a moderação podem pular rodadas ou encerrar a noite.

noNight = Não há noite de jogos neste canal. `/night start` abre uma.
badRounds = Uma noite tem de 1 a { $most } rodadas.

refusal =
    .noGames = Todos os jogos da noite estão desativados aqui. A moderação pode mudar isso em `/settings`.
    .roundOver = Essa rodada já acabou, então nada foi pulado.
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
    .host = Quem organiza

help =
    .course = Até { $seats } pessoas tocam em **Entrar** uma vez. Depois vêm { $rounds } rodadas (de 1 a { $most } com `rounds`), cada uma com um jogo para todo mundo ao mesmo tempo. Uma contagem regressiva explica as regras e já põe você no jogo.
    .ranking = Vence quem fizer mais pontos. A noite conta em `/leaderboard` se duas ou mais pessoas jogaram e mais da metade das rodadas terminou.
    .seats = Com **Entrar**, você joga a partir da próxima rodada. Com `/night leave`, você sai e mantém os pontos. Se não jogar uma rodada até o fim, fica no banco até tocar em **Entrar**. `/night show` traz o tabuleiro para o fim do chat.
    .host = Quem abriu a noite, ou a moderação, pode usar **Opções**, `/night skip` e `/night end`.
    .open = Abrir uma noite

cpu = CPU { $number }

button =
    .join = Entrar
    .start = Começar
    .leave = Sair
    .rematch = Revanche
    .stay = Não, continuar
    .standings = Posições
    .higher = ▲ Acima
    .lower = ▼ Abaixo

lobby =
    .open = Quem falta pode **Entrar**. { $start }
    .hostStarts = { $host } toca em **Começar** quando a turma chegar.
    .anyoneStarts = Qualquer pessoa da mesa pode **Começar**.

andMore = { $names } e mais { $more }
queue = ⏳ Esperando vaga: { $count }
ownPlace = **{ $place }º** de { $count }
alsoTied = E mais { $count } nessa posição.
page = Página { $page } de { $pages }

walkover =
    .won = 🏆 { $who } vence: o resto saiu.
    .tooEarly = { $rivals ->
        [one] A outra pessoa saiu
       *[other] As outras pessoas saíram
    } cedo demais para a vitória valer no ranking. { $who } não perde nada.

unrankedWin =
    .late = Vitória fora do ranking: quem venceu entrou depois.
    .cameBack = Vitória fora do ranking: quem venceu saiu e voltou.
    .noRival = Vitória fora do ranking: nenhum rival jogou do início ao fim.

refusal =
    .over = Esta partida acabou. Toque em **Revanche** para jogar outra.
    .notStarted = A partida ainda não começou. Pegue um lugar com **Entrar**; depois, é só **Começar**.
    .started = Esta partida já começou.
    .tooLate = Esta partida está rolando e não aceita mais ninguém. Entre na próxima.
    .seated = Você já tem lugar nesta mesa.
    .seatedInCrowd = ✅ Você está dentro.
    .queued = ⏳ Não há vagas. Você tem o número { $place } na fila e entra quando abrir uma.
    .leftQueue = Você saiu da fila.
    .joinFirst = Você ainda não tem lugar nesta mesa. Toque em **Entrar**.
    .watching = Você não está nesta partida. Dá para entrar na próxima.
    .hasLeft = Você saiu desta partida. Dá para entrar na próxima.
    .full = Esta mesa tem { $capacity ->
        [one] { $capacity } lugar
       *[other] { $capacity } lugares
    }, e não cabe mais ninguém.
    .notHost = Quem decide é { $host }, que organiza. Se demorar, qualquer pessoa da mesa decide.
    .rejoinTooSoon = Você acabou de sair. Dá para voltar em { $wait }.

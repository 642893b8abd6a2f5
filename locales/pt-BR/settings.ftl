description = Jogos, canais, tabuleiros e tempos deste servidor
title = ⚙️ Configurações

topic =
    .games = Jogos
    .channels = Canais
    .boards = Tabuleiros
    .turns = Turnos
    .language = Idioma

about =
    .games = Partidas em andamento continuam até o fim.
    .channels = Com o menu vazio, todos os canais são permitidos. Caçadas privadas podem ser jogadas em qualquer um, mas só são compartilhadas onde jogos são permitidos. Partidas em andamento continuam até o fim.
    .boards = Só quem joga vê uma caçada privada, até compartilhar o resultado. Caçadas em andamento seguem como começaram.
    .turns = O tempo por turno é quanto se espera por alguém. Um aviso lembra que tem gente esperando.
    .language = Para tabuleiros, avisos e anúncios. As respostas privadas ficam no idioma de cada pessoa.

invitation = Tudo é salvo na hora.

saved =
    .games = Jogos salvos.
    .channels = Canais salvos.
    .timeout = Tempo por turno salvo.
    .pictures = Tipo de tabuleiro salvo.
    .solo = Visibilidade salva.
    .pings = Avisos de turno salvos.
    .language = Idioma salvo.
    .watching = Página de assistir salva.

allGamesOn = **Jogos ativos:** todos
gamesOn = **Jogos ativos:** { $games }
noGamesOn = **Jogos ativos:** nenhum
gamesMenu = Jogos ativos
allChannels = **Canais:** todos
someChannels = **Canais:** { $more ->
        [0] { $channels }
       *[other] { $channels } e mais { $more }
    }, com seus tópicos
channelsGone = ⚠️ **Canais:** todos os permitidos foram excluídos, então nenhuma partida pública pode começar. Escolha outro ou permita todos.
channelsMenu = Canais onde se pode jogar
allowAllButton = Permitir todos
timeout = **Tempo por turno:** { $wait }
timeoutMenu = Tempo por turno
timeoutChoice = Tempo por turno: { $wait }

pictures =
    .isOn = **Tabuleiros:** imagens
    .isOff = **Tabuleiros:** texto
    .menu = Tipo de tabuleiro
    .on = Usar imagens
    .off = Usar tabuleiros de texto

solo =
    .isOn = **Caçadas solo:** privadas
    .isOff = **Caçadas solo:** no canal
    .menu = Quem vê as caçadas solo
    .on = Caçadas solo privadas
    .off = Caçadas solo no canal
watching =
    .isOn = **Links para assistir:** permitidos
    .isOff = **Links para assistir:** desligados
    .menu = Links que mostram jogos fora do Discord
    .on = Os links mostram jogos e nomes
    .off = Sem links para assistir

pings =
    .isOn = **Avisos de turno:** ativados
    .isOff = **Avisos de turno:** desativados
    .menu = Avisos de turno
    .on = Com avisos de turno
    .off = Sem avisos de turno

endButton = Parar jogo
resetButton = Zerar ranking
endTitle = 🛑 Encerrar uma partida
running = { $channel } tem { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } em andamento. O que for encerrado aqui não conta para ninguém.
ownedGame = { $game }: { $who }
endMenu = Partidas a encerrar
elsewhereHeading = **Partidas em outros lugares**
noneElsewhere = Nenhum outro canal ou tópico tem partida em andamento.
place = **{ $number }** · { $channel }: { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
placeChoice = { $number } · { $names }
elsewhereMenu = Ver outro canal ou tópico
moreButton = Mais lugares
endAllButton = Encerrar todas
endChosenButton = Encerrar { $games }
backButton = Voltar
endQuestion = Encerrar { $games ->
        [one] esta partida
       *[other] estas { $games } partidas
    }?
endMore = …e mais { $games }.
endWarning = { $games ->
        [one] Ela acaba de vez em { $channel } e não conta para ninguém.
       *[other] Elas acabam de vez em { $channel } e não contam para ninguém.
    }
ended = { $games ->
        [0] Tudo o que foi indicado já acabou.
        [one] { $games } partida encerrada.
       *[other] { $games } partidas encerradas.
    }
resetTitle = Zerar o ranking?
resetText = Isso apaga de vez todos os resultados, rankings e níveis deste servidor. Ficam os palpites, as sequências, as insígnias e a galeria de campeões.
cancelButton = Cancelar
wasReset = Ranking zerado.

lacks =
    .ViewChannel = Não tenho **Ver canal** aqui, então os tabuleiros não acompanham o chat nem aparecem sozinhos.
    .SendMessages = Não tenho **Enviar mensagens** aqui, então os tabuleiros não acompanham o chat nem aparecem sozinhos.
    .SendMessagesInThreads = Não tenho **Enviar mensagens em tópicos**, então os tabuleiros em tópicos não acompanham o chat.
    .EmbedLinks = Não tenho **Inserir links** aqui, então os tabuleiros são só texto.
    .AttachFiles = Não tenho **Anexar arquivos** aqui, então os tabuleiros ficam sem imagens.
    .CreateEvents = Não tenho **Criar eventos**, então as noites agendadas não aparecem como eventos.

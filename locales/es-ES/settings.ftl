description = Juegos, canales, tableros y tiempos de este servidor
title = ⚙️ Ajustes

topic =
    .games = Juegos
    .channels = Canales
    .boards = Tableros
    .turns = Turnos
    .language = Idioma

about =
    .games = Las partidas en curso siguen hasta el final.
    .channels = Con el menú vacío se permiten todos los canales. Las búsquedas privadas se juegan en cualquiera, pero solo se comparten donde se permite jugar. Las partidas en curso siguen hasta el final.
    .boards = Una búsqueda privada solo la ve quien la juega, hasta que comparte el resultado. Las búsquedas en curso siguen como empezaron.
    .turns = El tiempo por turno es cuánto se espera a cada persona. Un aviso le recuerda que el resto espera.
    .language = Para tableros, avisos y anuncios. Las respuestas privadas van en el idioma de cada persona.

invitation = Todo se guarda al instante.

saved =
    .games = Juegos guardados.
    .channels = Canales guardados.
    .timeout = Tiempo por turno guardado.
    .pictures = Tipo de tablero guardado.
    .solo = Visibilidad guardada.
    .pings = Avisos de turno guardados.
    .language = Idioma guardado.
    .watching = Página para mirar guardada.

allGamesOn = **Juegos activos:** todos
gamesOn = **Juegos activos:** { $games }
noGamesOn = **Juegos activos:** ninguno
gamesMenu = Juegos activos
allChannels = **Canales:** todos
someChannels = **Canales:** { $more ->
        [0] { $channels }
       *[other] { $channels } y { $more } más
    }, con sus hilos
channelsGone = ⚠️ **Canales:** se eliminaron todos los permitidos y no puede empezar ninguna partida pública. Elige otro o permítelos todos.
channelsMenu = Canales donde se puede jugar
allowAllButton = Permitir todos
timeout = **Tiempo por turno:** { $wait }
timeoutMenu = Tiempo por turno
timeoutChoice = Tiempo por turno: { $wait }

pictures =
    .isOn = **Tableros:** imágenes
    .isOff = **Tableros:** texto
    .menu = Tipo de tablero
    .on = Usar imágenes
    .off = Usar tableros de texto

solo =
    .isOn = **Búsquedas a solas:** privadas
    .isOff = **Búsquedas a solas:** en el canal
    .menu = Quién ve las búsquedas a solas
    .on = Búsquedas a solas privadas
    .off = Búsquedas a solas en el canal
watching =
    .isOn = **Enlaces para mirar:** permitidos
    .isOff = **Enlaces para mirar:** no
    .menu = Enlaces que muestran partidas fuera de Discord
    .on = Los enlaces muestran partidas y nombres
    .off = Sin enlaces para mirar

pings =
    .isOn = **Avisos de turno:** sí
    .isOff = **Avisos de turno:** no
    .menu = Avisos de turno
    .on = Con avisos de turno
    .off = Sin avisos de turno

endButton = Parar juego
resetButton = Borrar puntos
endTitle = 🛑 Terminar una partida
running = { $channel } tiene { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } en curso. Las que termines aquí no cuentan para nadie.
ownedGame = { $game }: { $who }
endMenu = Elige cuáles terminar
elsewhereHeading = **Partidas en otros sitios**
noneElsewhere = No hay partidas en otros canales ni hilos.
place = **{ $number }** · { $channel }: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
placeChoice = { $number } · { $names }
elsewhereMenu = Ver otro canal o hilo
moreButton = Más sitios
endAllButton = Terminar todas
endChosenButton = Terminar { $games }
backButton = Atrás
endQuestion = ¿Terminar { $games ->
        [one] esta partida
       *[other] estas { $games } partidas
    }?
endMore = …y { $games } más.
endWarning = { $games ->
        [one] Se detiene para siempre en { $channel } y no cuenta para nadie.
       *[other] Se detienen para siempre en { $channel } y no cuentan para nadie.
    }
ended = { $games ->
        [0] Todo lo indicado ya terminó.
        [one] { $games } partida terminada.
       *[other] { $games } partidas terminadas.
    }
resetTitle = ¿Reiniciar la clasificación?
resetText = Se borrarán para siempre todos los resultados, clasificaciones y niveles de este servidor. Se conservan intentos, rachas, insignias y el salón de campeones.
cancelButton = Cancelar
wasReset = Clasificación reiniciada.

lacks =
    .ViewChannel = Aquí me falta **Ver canal**, así que los tableros no pueden seguir el chat ni publicarse solos.
    .SendMessages = Aquí me falta **Enviar mensajes**, así que los tableros no pueden seguir el chat ni publicarse solos.
    .SendMessagesInThreads = Me falta **Enviar mensajes en hilos**, así que en los hilos los tableros no pueden seguir el chat.
    .EmbedLinks = Aquí me falta **Insertar enlaces**, así que los tableros son solo texto.
    .AttachFiles = Aquí me falta **Adjuntar archivos**, así que los tableros no tienen imágenes.
    .CreateEvents = Me falta **Crear eventos**, así que las noches programadas no aparecen como eventos.

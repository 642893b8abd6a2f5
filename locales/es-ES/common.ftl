### Spanish, for Spain and Latin America. The player is "tú"; never "vosotros", and nothing that shows a gender.
### Games: Toboganes y Escaleras, El Oro del Duende, Mazmorra Maldiiita, Carrera del oro, Noche de juegos.
### game = partida (one that is played), juego · board = tablero · table = mesa · seat = lugar · place = puesto
### round = ronda · spin = girar, giro · square = casilla · piece, token = ficha · chute = tobogán · party = fiesta
### hunt = búsqueda · guess = probar, intento · room = sala · range = rango · warmer = más caliente
### raid = incursión · exit = salida · streak = racha · leaderboard = clasificación · unranked = no puntúa
### A raid is won by "escapar", as "Salir" is the button that forfeits. A board is "traer", as "bajar" is to download.
### press = pulsar · ping = aviso · recap = resumen · host = quien organiza · champion's role = rol de la corona
### heat = grupo · queue = cola · bar = vetar, veto · schedule = programar · A Chutes party counts giros, never rondas.

someone = Alguien
nameless = Sin nombre
seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
gameOver = Esa partida ya terminó. En `/help` hay un botón para empezar otra.
forcedPrivate = Aquí Discord solo te muestra mis respuestas a ti, así que nadie podría unirse. Hace falta **Usar aplicaciones externas**. `/gold start` sí funciona.
needsBot = Para eso, el bot de Goldhall tiene que estar en el servidor.
inviteToChange = Para cambiar los ajustes de este servidor, la moderación tiene que volver a invitar al bot de Goldhall.
lockedThread = Este hilo está bloqueado y no puedo publicar en él. Pide que lo desbloqueen o juega en otro sitio.
gameOff = Este servidor desactivó { $game }. La moderación puede cambiarlo en `/settings`.
tooManyOwn = Tienes { $limit } partidas, el máximo. Termina una o pasa { $wait } sin tocarla.
tooManyHere = Límite de { $limit } partidas en el servidor. Espera, o que la moderación use `/settings`.
wrongChannel = En este servidor se juega en { $channels }.

channelsGone =
    .member = Se eliminó el canal de juegos. Pide a la moderación que elija otro en `/settings`.
    .moderator = Se eliminó el canal de juegos. Elige otro en `/settings`, en **Canales**.

alreadyOn =
    Aquí ya hay una partida de { $game }: { $link }
    `{ $command }` trae aquí su tablero.

heldFor = Quienes jugaban están ausentes. Si nadie vuelve en { $wait }, podrás empezar otra partida aquí.
freeToStart = Quienes jugaban llevan un rato ausentes, así que puedes empezar otra partida aquí.
notSoFast = Más despacio: eso no contó.
unknownCommand = No conozco ese comando. Prueba `/help`.
unknownControl = Ese botón ya no hace nada. En `/help` verás a qué puedes jugar.
nothingToSee = Ahí no hay nada que ver.
moderatorsOnly = `/{ $command }` es para miembros con el permiso **Gestionar servidor**.
seeBelow = Listo: mira abajo.
yes = Sí
roundTitle = Ronda { $round } · { $game }
heatTitle = Ronda { $round } · Grupo { $heat }
paused = ⏸️ **En pausa.** Sigue cuando alguien juegue.
firstPlace = 👑 ¡**{ $name }** pasa a liderar la clasificación!
firstPlaceToday = 👑 ¡**{ $name }** pasa al primer puesto del día!
personalBest = 🏅 Récord personal de **{ $name }**: { $best }.
boardMoved = Este tablero se movió: { $link }
justShown = El tablero se trajo hace un momento: { $link }
alreadyPosted = Eso ya está publicado: { $link }
cutShort = Dame aquí el permiso Insertar enlaces para ver el resto.
yourTurn = { $player }, te toca en { $game }.
idlePing = Estás en esta ronda de la noche de juegos. Juega ya o te tocará descansar.

sorry =
    .storage = Lo siento, ahora no puedo guardar y eso no contó. Tu partida está a salvo: reinténtalo en un momento.
    .discord = Lo siento, Discord no ha aceptado una petición mía. Reinténtalo dentro de un rato.
    .shutOut = No puedo publicar aquí. Necesito Ver canal, Enviar mensajes e Insertar enlaces, y si es un hilo, que esté abierto.
    .bug = Lo siento, algo salió mal. Cada juego tiene un comando `show` que recupera su tablero.

share =
    .elsewhere = Los resultados se comparten en { $channels }. `{ $command }` lleva tu tablero allí.
    .inDoubt = Puede que ya esté publicado, así que no lo repito: { $link }

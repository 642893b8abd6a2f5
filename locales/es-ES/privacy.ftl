description = Qué se guarda sobre ti y cómo exportarlo o borrarlo
title = 🔒 Qué guarda Goldhall
storedName = Tu ID de Discord y tu nombre visible, en cada servidor donde hayas jugado.
storedGames = Tus partidas, noches de juegos y jugadas, con su canal, hasta { $days ->
        [one] { $days } día
       *[other] { $days } días
    } después de que terminen.
storedResults = Tus resultados, puestos, insignias, racha y duelos, hasta que los borres.
storedLimits = A quién superaste hoy, para limitar los puntos. Se borra al día siguiente.
storedRitual = Tu recordatorio, inscripciones y rol de campeón, y durante 90 días las medidas de moderación sobre ti.
dailyMark = Si borras tus datos tras empezar la búsqueda diaria de hoy, una marca sin tu nombre ni tu ID impide repetirla. Desaparece al acabar el día.
limits = Goldhall no puede leer tus mensajes y los nombres solo salen de Discord por un enlace de `/watch` o hacia el programa de un jugador en la mazmorra. Los datos de un servidor se borran { $days ->
        [one] { $days } día
       *[other] { $days } días
    } después de quitar el bot, o del último uso de sus comandos allí sin él.
policy = Política de privacidad
backups = { $count ->
        [one] Se guarda { $count } copia de seguridad diaria, y lo que borres sigue en ella hasta que otra la sustituya.
       *[other] Se guardan las últimas { $count } copias de seguridad diarias, y lo que borres sigue en ellas hasta que otras las sustituyan.
    } Las demás copias dependen de quien administra el bot.
backupsByOperator = El borrado no afecta a las copias de seguridad que haya hecho quien administra el bot. Su política de privacidad dice cuánto duran.
otherHosts = Este bot funciona en varias máquinas, y estos botones solo llegan a la de este servidor. Usa /privacy en los demás sitios donde hayas jugado, o consulta a quien lo administra.
exportButton = Exportar
exported = Esto es lo que guardo sobre ti.
exportedCompressed = Esto es lo que guardo sobre ti. Ocupa mucho y va comprimido: descomprímelo para leerlo.
exportUnderWay = Tu exportación ya está en camino.
exportTooLarge = Tus datos superan lo que Discord me deja enviar aquí, incluso comprimidos. Pide una copia a quien administra el bot.
cannotAttach = Aquí me falta el permiso **Adjuntar archivos**. Usa `/privacy` en un mensaje directo conmigo.
deleteButton = Borrar datos
confirmTitle = ¿Borrar todos tus datos?
confirmText = Saldrás de todas las partidas en curso, y se quitará el tablero de las que juegues a solas, si aún tengo acceso a él. Se borrarán tus resultados, clasificaciones, insignias, rachas, duelos, recordatorios y rol de la corona en todos los servidores, y los retos volverán a estar activados. En las partidas guardadas de otras personas pasarás a ser «Alguien». No se puede deshacer.
staysTitle = Lo que queda
staysMessages = Los mensajes que ya están en Discord, como tableros antiguos, clasificaciones y resúmenes, pueden seguir mostrando tu nombre. La moderación puede borrarlos.
staysBar = Cualquier veto en los juegos de un servidor, con un hash con clave en lugar de tu ID.
staysRecord = Un registro de este borrado, sin tu nombre ni tu ID, para que restaurar una copia no te traiga de vuelta.
cancelButton = Cancelar
deletedTitle = Tus datos se borraron
deleted = Ya no apareces en { $games ->
        [one] { FIXED($games) } partida
       *[other] { FIXED($games) } partidas
    }, y { $results ->
        [one] se borró { FIXED($results) } resultado
       *[other] se borraron { FIXED($results) } resultados
    }. Los demás mensajes ya enviados siguen en Discord hasta que alguien los elimine.

limit-at-once = Sigo con tus peticiones anteriores. Prueba de nuevo cuando terminen.
limit-too-often =
    { $seconds ->
        [one] Vas más rápido de lo que permito. Prueba de nuevo en un segundo.
       *[other] Vas más rápido de lo que permito. Prueba de nuevo en { $seconds } segundos.
    }
limit-pictures = -# Este tablero sale en texto porque se acaban de pedir demasiadas imágenes.
limit-blocked = Puedes bloquear a { $count } personas como máximo. Desbloquea a alguien o usa `challenges:False`. No cambié nada.

failure-query = No se guardó: mi base de datos falló. Prueba de nuevo en un momento.
failure-database-away = No puedo acceder a mi base de datos. Mientras tanto los relojes están parados, así que prueba de nuevo en un momento.
failure-settings = Solo se guardó una parte antes de que fallara mi base de datos. Mira `/settings` y prueba de nuevo.
failure-forgetting = Mi base de datos falló antes de que terminara de olvidarte. Puede que ya conste tu rendición en algunas partidas. Vuelve a pulsar el botón en un momento.
failure-upload = No pude enviar la imagen o el archivo. Prueba de nuevo o mira el tablero en texto con `/board text:True`.

install-bot-missing = Este servidor tiene mis comandos, pero no soy miembro, así que no puedo publicar tableros aquí. Alguien con el permiso **Gestionar servidor** puede añadirme con este enlace: <{ $link }>

response-follows = Te respondo en otro mensaje.

keypad-clear = Borrar
keypad-letter = Letra
keypad-number = Número
keypad-cells = De { $first } a { $last }

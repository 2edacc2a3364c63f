### Traducción del inglés, hecha por un modelo (model-made).

advice-close = Ocultar la pista
advice-roles-button = Roles
advice-roles-help = Se deduce de tu rol y de lo que todos han visto. Cualquiera puede estar fingiendo.
advice-roles-none = En esta mesa no hay roles ocultos.

import { access as english } from "../en/access.ts";

export const access: Record<keyof typeof english, string> = {
  "access.unreachable": "Nada puede empezar mientras no pueda conectar con el clúster.",
  "access.doNotRetry": "No reintentes. Seguirá sola cuando el clúster responda.",
  "access.unauthorized": "El clúster rechaza las credenciales; es probable que el token haya caducado.",
  "access.noCredentials": "El kubeconfig no da credenciales: falla su plugin de acceso o su archivo de clave.",
  "access.renew": "Pongan un token nuevo en el kubeconfig. El bot lo toma sin reiniciarse.",
  "access.forbidden": "Estas credenciales no pueden listar los pods de `{namespace}`.",
  "access.mayNotCreate": "La cuenta en uso no puede crearlo en `{namespace}`.",
  "access.checkNamespace": "Comprueba que este sea el namespace de tu grupo.",
  "namespace.summary": "El namespace `{namespace}` se borró o nunca se creó, así que nada puede ejecutarse en él.",
  "access.grant": "Den a la cuenta su rol en `{namespace}`. Para el bot, `gpubot check` dice qué falta.",
};

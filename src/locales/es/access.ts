import { access as english } from "../en/access.ts";

export const access: Record<keyof typeof english, string> = {
  "access.unreachable": "No puedo conectarme al clúster, y mientras tanto no puede empezar nada.",
  "access.doNotRetry": "No hace falta reintentar: continuará automáticamente cuando el clúster responda.",
  "access.unauthorized": "El clúster rechaza las credenciales; es probable que el token haya vencido.",
  "access.noCredentials":
    "No se pueden obtener credenciales del kubeconfig: falla su plugin de autenticación o su archivo de clave.",
  "access.renew": "Pongan un token nuevo en el kubeconfig. El bot lo toma sin reiniciarse.",
  "access.forbidden": "Estas credenciales no tienen permiso para listar los pods de `{namespace}`.",
  "access.mayNotCreate": "La cuenta en uso no tiene permiso para crearlo en `{namespace}`.",
  "access.checkNamespace": "Verifica que este sea el namespace de tu grupo.",
  "namespace.summary": "El namespace `{namespace}` se borró o nunca se creó, así que nada puede ejecutarse en él.",
  "access.grant": "Asignen a la cuenta su rol en `{namespace}`. Si es la del bot, `gpubot check` indica qué falta.",
};

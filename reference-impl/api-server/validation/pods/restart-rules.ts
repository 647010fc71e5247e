import type { Container, ContainerRestartRule } from "../../../core/api.generated.ts";
import { required } from "../../field-errors.ts";
import { each, evenEmpty, fields, maxItems, oneOf, type Problems, presentAs } from "../rules.ts";

const rule = fields<ContainerRestartRule>({
  action: evenEmpty(oneOf("Restart")),
  exitCodes: [
    presentAs("must be specified"),
    fields({ operator: evenEmpty(oneOf("In", "NotIn")), values: maxItems(255) }),
  ],
});

export function restartRules(at: string, { restartPolicy, restartPolicyRules: rules }: Container): Problems {
  return (
    rules && [
      !restartPolicy && required(`${at}.restartPolicy`, "must specify restartPolicy when restart rules are used"),
      maxItems(20)(`${at}.restartPolicyRules`, rules),
      each(rule)(`${at}.restartPolicyRules`, rules),
    ]
  );
}

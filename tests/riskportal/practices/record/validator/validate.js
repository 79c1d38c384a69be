// Reads a JSON list of resources, and prints a JSON list of the errors in each.
import { readFileSync } from "node:fs";
import { indexStructureDefinitionBundle, validateResource } from "@medplum/core";
import { readJson } from "@medplum/definitions";

for (const name of ["types", "resources"]) {
  indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${name}.json`));
}
const vitalSigns = readJson("fhir/r4/profiles-others.json").entry.find(
  ({ resource }) => resource.id === "vitalsigns",
).resource;

function errorsIn(resource) {
  const isVitalSign = resource.category?.[0]?.coding?.[0]?.code === "vital-signs";
  try {
    validateResource(resource, isVitalSign ? { profile: vitalSigns } : {});
    return [];
  } catch (error) {
    return error.outcome.issue
      .filter((issue) => issue.severity === "error")
      .map((issue) => `${issue.expression}: ${issue.details.text}`);
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(errorsIn)));

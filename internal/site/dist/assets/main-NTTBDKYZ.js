//# allFunctionsCalledOnLoad
import"./chunk-6NGWDYDK.js";

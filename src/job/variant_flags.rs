//! The flags of SPV_INTEL_function_variants.

use clap::Args;

use crate::spirv::variants::Device;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Function variants")]
pub struct VariantFlags {
    /// With -r, first choose the variants for a device
    #[arg(long, requires = "reverse")]
    fnvar_spec_enable: bool,

    /// The category of the device's architecture [default: any]
    #[arg(long, value_name = "N", requires = ENABLE)]
    fnvar_category: Option<u32>,

    /// The family of its architecture [default: any]
    #[arg(long, value_name = "N", requires = ENABLE)]
    fnvar_family: Option<u32>,

    /// Its architecture [default: any]
    #[arg(long, value_name = "N", requires = ENABLE)]
    fnvar_arch: Option<u32>,

    /// Its instruction set [default: any]
    #[arg(long, value_name = "N", requires = ENABLE)]
    fnvar_target: Option<u32>,

    /// Its features, as in 4,5,6 [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = ENABLE)]
    fnvar_features: Option<Vec<u32>>,

    /// Its SPIR-V capabilities, by number [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = ENABLE)]
    fnvar_capabilities: Option<Vec<u32>>,
}

const ENABLE: &str = "fnvar_spec_enable";

impl VariantFlags {
    /// The device to choose variants for, if any are to be chosen.
    pub fn device(&self) -> Option<Device> {
        self.fnvar_spec_enable.then(|| Device {
            category: self.fnvar_category,
            family: self.fnvar_family,
            architecture: self.fnvar_arch,
            target: self.fnvar_target,
            features: self.fnvar_features.clone(),
            capabilities: self.fnvar_capabilities.clone(),
        })
    }
}

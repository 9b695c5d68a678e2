//! The flags of SPV_INTEL_function_variants.

use std::path::PathBuf;

use clap::Args;
use llvm_spirv::Device;

#[derive(Args)]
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

    /// Also write the SPIR-V for that device
    #[arg(long, value_name = "FILE", requires = ENABLE)]
    pub fnvar_spv_out: Option<PathBuf>,
}

const ENABLE: &str = "fnvar_spec_enable";

impl VariantFlags {
    /// The device to choose variants for, if any are to be chosen.
    pub fn device(&self) -> Option<Device> {
        let mut device = Device::default();
        device.category = self.fnvar_category;
        device.family = self.fnvar_family;
        device.architecture = self.fnvar_arch;
        device.target = self.fnvar_target;
        device.features = self.fnvar_features.clone();
        device.capabilities = self.fnvar_capabilities.clone();
        self.fnvar_spec_enable.then_some(device)
    }
}
